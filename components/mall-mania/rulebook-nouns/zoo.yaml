format: 1
words: {noun-mall: zoo, noun-shop: enclosure, noun-shops: enclosures, noun-a-shop: an enclosure}
