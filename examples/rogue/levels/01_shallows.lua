return Level(require("reef").level(1))
