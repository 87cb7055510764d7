-- An ordinary peg. With `shape = "capsule"`, a size and an `angle` it is a slanted bar.
return require("peg").kind { color = require("colors").blue, points = 10 }
