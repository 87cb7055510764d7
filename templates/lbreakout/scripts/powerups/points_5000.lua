-- `4`
return require("points")(5000, "5k")
