-- A level that does everything which could make two runs differ.
local draws, jobs = 0, {}
local words = ("a few words to go through again and again"):rep(50, " "):gmatch "%a+"

return Level {
  map = [[
    rr*22*rr
    gg#33#gg
    yyyyyyyy
  ]],
  state = { weights = { iron = 1, tin = 2, gold = 3, [true] = 4, [2.5] = 5 }, marks = {} },
  interval = 0.25,
  on_interval = function(self)
    for name in pairs(self.weights) do self.weights[name] = math.random(3) end
    for brick, mark in pairs(self.marks) do
      if brick.alive then brick.points = mark + math.random(5) end
    end
    local all = bricks.all()
    table.sort(all, function(a, b) return a.hp < b.hp end)
    self.marks[all[#all]] = #(words() or "") + draws % 7
    jobs[#jobs + 1] = tostring({})
    after(math.random() * 3, function() game.add_score(#table.remove(jobs)) end)
  end,
  on_draw = function(self)
    draws, self.jitter = draws + 1, math.random()
  end,
}
