format: 1
words: {noun-mall: town, noun-shop: landmark, noun-shops: landmarks, noun-a-shop: a landmark}
