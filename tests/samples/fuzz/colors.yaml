colors: {sea: "#3b9bd0"}
words: {motto: Dive in}
fonts: {display: Source Sans 3}
back: {color: navy, icon: fish, texture: leaves}
