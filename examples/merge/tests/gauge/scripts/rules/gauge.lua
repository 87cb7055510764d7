-- `now` is the deepest overlap of a fruit with another or with the jar, in pixels, and `worst` is the deepest so far.
-- `gap` is the least room between two fruits of a size.
return Rule {
  state = { now = 0, worst = 0, gap = 0 },
  interval = 1 / 30,
  on_interval = function(self)
    local seen, deepest, gap = {}, 0, 1000
    for i, ball in ipairs(balls.all()) do
      local x, y, radius, size = ball.x, ball.y, ball.radius, ball.state.size
      deepest = math.max(deepest, math.abs(x - 400) + radius - 180, y + radius - 570)
      for _, other in ipairs(seen) do
        local dx, dy = x - other.x, y - other.y
        local depth = radius + other.radius - math.sqrt(dx * dx + dy * dy)
        if depth > deepest then deepest = depth end
        if size == other.size then gap = math.min(gap, -depth) end
      end
      seen[i] = { x = x, y = y, radius = radius, size = size }
    end
    self.now, self.worst, self.gap = deepest, math.max(self.worst, deepest), gap
  end,
}
