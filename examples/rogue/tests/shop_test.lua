local dive = require "dive"

local function notes(g)
  local list = {}
  for place = 1, 3 do
    local card = g:choice().options[place]
    list[place] = card.note .. (card.disabled and ", disabled" or "")
  end
  return list
end

test("a pearl earns gold, even with full torpedo bays", function()
  local g = dive.begin "dive"
  g:eval "rules.torpedoes.pearls = 12; sprites.add { kind = 'pearl', x = paddle.x, y = paddle.y }"
  g:run(3)
  equal(g:eval "rules.shop.gold", 1)
end)

test("the shop shows its prices, and disables what costs too much", function()
  local g = dive.to_shop(24)
  equal(notes(g), { "15 gold", "25 gold, disabled", "25 gold, disabled" })
  assert(g:screen("choice"):find "The trader  ·  24 gold.*Hull Patch.*15 gold")
  equal(pcall(g.press, g, g:choice().options[2].label), false)
end)

test("each ware is sold once, and Leave goes on to the boss", function()
  local g = dive.to_shop(60)
  local lives, upgrade = g:eval "game.lives", g:choice().options[2].label
  g:screen "choice"
  g:press "Hull Patch"
  g:run(3)
  equal(g:eval "{ game.lives, rules.shop.gold }", { lives + 1, 45 })
  g:screen "choice"
  g:press(upgrade)
  g:run(3)
  equal(g:eval "powerups.kind(rules.run.taken[5]).label", upgrade)
  equal(notes(g), { "Sold, disabled", "Sold, disabled", "25 gold, disabled" })
  g:screen "choice"
  g:press "Leave"
  g:run(3)
  equal(g:choice(), nil)
  assert(g:texts():find "King Crab")
end)

test("Continue keeps a purchase, and does not open a shop that was left", function()
  local g = dive.to_shop(45)
  dive.pick(g, 2)
  local later = g:continue()
  later:run(3)
  equal({ dive.offer(later), notes(later) }, { dive.offer(g), { "15 gold", "Sold, disabled", "25 gold, disabled" } })
  dive.pick(later, 4)
  local last = later:continue()
  last:run(3)
  equal({ last:choice(), last:eval "rules.shop.gold", last:eval "#rules.run.taken" }, { nil, 20, 5 })
end)
