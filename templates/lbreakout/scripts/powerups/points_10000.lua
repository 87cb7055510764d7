-- `5`
return require("points")(10000, "10k")
