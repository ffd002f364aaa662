# run: rules mall-mania -o output/rules.pdf
# page: 3
# dpi: 50
