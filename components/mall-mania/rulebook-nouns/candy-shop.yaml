format: 1
words: {noun-mall: candy shop, noun-shop: stall, noun-shops: stalls, noun-a-shop: a stall}
