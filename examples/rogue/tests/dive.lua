-- Drives whole runs.
local dive = { MODES = { dive = 1, daily = 2, pair = 3 } }

function dive.pick(g, card)
  g:input("choose " .. card)
  g:run(3)
end

-- Takes a reward, and leaves the shop if it opens.
function dive.take(g, card)
  dive.pick(g, card)
  if g:choice() then dive.pick(g, #g:choice().options) end
end

function dive.begin(mode, options)
  local g = start(options)
  g:run(1)
  dive.pick(g, dive.MODES[mode])
  return g
end

function dive.tap(g, key, player)
  g:input((player or "") .. " press " .. key)
  g:run(1)
  g:input((player or "") .. " release " .. key)
  g:run(1)
end

-- Breaks every brick, and waits for the next level.
function dive.clear(g)
  g:eval "for _, brick in ipairs(bricks.all()) do brick.state.cargo = nil; brick:destroy() end"
  g:run(170)
end

-- A run that has just reached the first shop with this much gold.
function dive.to_shop(gold, options)
  local g = dive.begin("dive", options)
  for depth = 2, 5 do
    dive.clear(g)
    if depth == 5 then g:eval("rules.shop.gold = " .. gold) end
    dive.pick(g, 1)
  end
  return g
end

-- A number that differs if any brick of the level does.
function dive.fingerprint(g)
  return g:eval [[
    local sum = 0
    for _, b in ipairs(bricks.all()) do
      sum = (sum * 31 + math.floor(b.x + 3 * b.y + 5 * b.w + 7 * b.hp + b.spin) + #(b.state.cargo or "")) % 99991
    end
    return sum
  ]]
end

-- The names on the cards, in one string.
function dive.offer(g)
  local labels = {}
  for place, card in ipairs(g:choice().options) do
    labels[place] = card.label
  end
  return table.concat(labels, ", ")
end

return dive
