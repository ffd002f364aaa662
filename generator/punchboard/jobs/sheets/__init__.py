"""The parts of `build`, some of which `calibrate` and the preview use too."""
