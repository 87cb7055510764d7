-- An orange peg. A board is cleared when all of them are lit.
return require("peg").kind { color = require("colors").target, label = "★", points = 50, required = true }
