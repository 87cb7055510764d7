-- `1`
return require("points")(500, "500")
