-- These are the scenes pyramid.lua and heap.lua on love.physics (Box2D), with its default iterations and with sleeping.
-- Usage: love love_bodies pyramid|heap TICKS
local world

---@param x number
---@param y number
---@param shape any
---@param friction number
---@return any body
---@return any fixture
local function add(x, y, shape, friction)
  local body = love.physics.newBody(world, x, y, "dynamic")
  local fixture = love.physics.newFixture(body, shape)
  fixture:setFriction(friction)
  return body, fixture
end

---@param width number
local function enclose(width)
  local edges = love.physics.newChainShape(true, 0, 0, width, 0, width, 1000, 0, 1000)
  love.physics.newFixture(love.physics.newBody(world, 0, 0, "static"), edges):setFriction(1)
end

-- Each scene builds itself, and returns what happens to it in tick 600.
local scenes = {}

function scenes.pyramid()
  enclose(1400)
  local row, place = 0, 0
  for _ = 1, 1000 do
    add(240 + 21 * place + 10.5 * row, 990 - 20 * row, love.physics.newRectangleShape(20, 20), 1)
    place = place + 1
    if place == 45 - row then row, place = row + 1, 0 end
  end
  return function()
    local ball = add(100, 700, love.physics.newCircleShape(40), 0)
    -- A crate weighs 400 / 900 here, and 4 in Hotbrick.
    ball:setMass(600 / 9)
    ball:setBullet(true)
    ball:setLinearVelocity(1200, 0)
  end
end

function scenes.heap()
  enclose(800)
  local all = {}
  for index = 0, 999 do
    local row, shape = math.floor(index / 32), love.physics.newCircleShape(9 + index * 7 % 5 * 0.5)
    -- Box2D takes the root of the frictions' product, and the higher restitution.
    local ball, fixture = add(15 + index % 32 * 24 + row % 2 * 9, 980 - row * 24, shape, 0.25)
    fixture:setRestitution(0.09)
    all[index + 1] = ball
  end
  return function()
    for index, ball in ipairs(all) do ball:setLinearVelocity(ball:getLinearVelocity(), -20 * (index % 20)) end
  end
end

function love.load(args)
  love.physics.setMeter(30)
  world = love.physics.newWorld(0, 800, true)
  local disturb, ticks = scenes[args[1]](), tonumber(args[2])
  local start = love.timer.getTime()
  for tick = 1, ticks do
    if tick == 600 then disturb() end
    world:update(1 / 120)
  end
  print(("%.3f ms a tick"):format((love.timer.getTime() - start) * 1e3 / ticks))
  os.exit(0)
end
