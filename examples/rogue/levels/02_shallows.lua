return Level(require("reef").level(2))
