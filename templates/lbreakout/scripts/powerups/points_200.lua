-- `0`
return require("points")(200, "200")
