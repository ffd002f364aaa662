# run: rules mall-mania -o output/rules.pdf
# page: 2
# dpi: 50
