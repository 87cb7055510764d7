-- `3`
return require("points")(2000, "2k")
