"""The sizes past which input is refused, before its cost is paid."""

MAX_PIECES = 20_000
MAX_TEXT_FILE_BYTES = 20_000_000
MAX_BINARY_FILE_BYTES = 500_000_000
MAX_DOWNLOAD_BYTES = 50_000_000
MAX_NESTING = 100
MAX_YAML_NODES = 1_000_000
MAX_TEXT_LENGTH = 20_000
MAX_KEYWORDS = 1_000
MAX_REPLACEMENTS = 1_000
MAX_PARTS = 100  # of one split piece
MAX_LAYERS = 2_000
MAX_REPEATED_LAYERS = 10_000
MAX_SVG_ELEMENTS = 50_000
MAX_OUTLINE_POINTS = 10_000  # in the SVG file of a shape
MAX_OUTLINE_CORNERS = 2_000  # once its curves are straight steps
MAX_ICON_FOLDER_ENTRIES = 10_000
MAX_ERRORS = 100
MAX_PIXELS = 100_000_000
MAX_BLEED_MM = 200  # at scale 1; textures and waffle are drawn over all of it
MAX_LENGTH_MM = 5_000  # a PDF page ends at 5,080 mm
