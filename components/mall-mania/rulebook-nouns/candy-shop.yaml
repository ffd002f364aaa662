format: 1
words: {noun-mall: candy shop, noun-shop: jar, noun-shops: jars, noun-a-shop: a jar}
