-- A gift: a second ball flies off as the mirror image of the first.
return require("peg").kind({ color = require("colors").gift, label = "2", points = 20 }, function(_, ball)
  balls.add { x = ball.x, y = ball.y, vx = -ball.vx, vy = ball.vy - 60 }
  game.emit("gift", "Twin ball!")
end)
