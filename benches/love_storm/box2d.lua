-- This is the scene on love.physics (Box2D), with continuous collision against static bodies.
local scene = require "scene"

return function(count, on_hit)
  love.physics.setMeter(30)
  local world = love.physics.newWorld(0, 0, false)
  local keep = {}
  local walls = love.physics.newChainShape(true, 0, 0, scene.width, 0, scene.width, scene.height, 0, scene.height)
  keep[1] = love.physics.newFixture(love.physics.newBody(world, 0, 0, "static"), walls)
  for row = 0, scene.rows - 1 do
    for col = 0, scene.cols - 1 do
      local x, y = scene.brick(col, row)
      local shape = love.physics.newRectangleShape(scene.brick_w, scene.brick_h)
      local fixture = love.physics.newFixture(love.physics.newBody(world, x, y, "static"), shape)
      fixture:setUserData("brick")
      keep[#keep + 1] = fixture
    end
  end
  for i = 0, count - 1 do
    local x, y, vx, vy = scene.ball(i)
    local body = love.physics.newBody(world, x, y, "dynamic")
    local fixture = love.physics.newFixture(body, love.physics.newCircleShape(scene.radius))
    fixture:setRestitution(1)
    fixture:setFriction(0)
    fixture:setGroupIndex(-1) -- balls pass through each other
    body:setFixedRotation(true)
    body:setLinearVelocity(vx, vy)
    keep[#keep + 1] = fixture
  end
  world:setCallbacks(function(a, b)
    if a:getUserData() or b:getUserData() then on_hit() end
  end)
  return function() world:update(scene.dt) return keep end
end
