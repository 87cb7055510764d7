-- `2`
return require("points")(1000, "1k")
