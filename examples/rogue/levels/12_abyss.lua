return Level(require("reef").level(12))
