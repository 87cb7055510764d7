return Level(require("reef").level(6))
