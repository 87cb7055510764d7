local arena = require "arena"

test("every stock level has a backdrop behind its bricks, whose parts collide only as points", function()
  local g = start {}
  for index = 1, 21 do
    g:eval "top, widest = -math.huge, 0"
    g:eval "for _, s in ipairs(sprites.all()) do top, widest = math.max(top, s.layer), math.max(widest, s.w, s.h) end"
    equal(g:eval "{ game.level.index, sprites.count() > 10, top < 0, widest < 4 }", { index, true, true, true })
    g:eval "game.next_level()"
    g:run(1)
  end
end)

test("a pack with its own levels has no backdrop", function()
  local g = arena.new()
  g:run(1)
  equal(g:eval "sprites.count()", 0)
end)

test("the backdrops and the light draw none of the game's random numbers", function()
  local used, unused = arena.new(), arena.new()
  used:eval "for _, add in pairs(require 'stock.backdrops') do add() end"
  used:eval "require('stock.light').flash({}, spare())"
  equal(used:eval "math.random(100000)", unused:eval "math.random(100000)")
end)

test("the HUD and the banner are translated", function()
  local g = start { language = "ko" }
  g:run(60)
  equal({ arena.shows(g, "1  ·  해돋이"), arena.shows(g, "스페이스 또는 클릭: 발사") }, { true, true })
end)
