-- What the tests of the examples share.
local helpers = {}

function helpers.begin(name, options)
  options = options or {}
  options.pack = "examples/" .. name
  return start(options)
end

-- Has the game itself check a condition in every tick from now on.
function helpers.always(g, condition)
  g:eval(("local function watch() assert(%s, %q) after(0, watch) end watch()"):format(condition, condition))
end

-- Holds a key for some ticks. It is let go in the tick after them.
function helpers.hold(g, key, ticks)
  g:input("press " .. key)
  g:run(ticks)
  g:input("release " .. key)
end

-- Sets fields of an object in the game.
function helpers.set(g, object, fields)
  for _, name in ipairs { "x", "y", "vx", "vy", "angle", "speed" } do
    if fields[name] then g:eval(("%s.%s = %s"):format(object, name, fields[name])) end
  end
end

-- Reads fields of an object in the game, as a list.
function helpers.get(g, object, fields)
  return g:eval(("(function(o) return { %s } end)(%s)"):format(fields:gsub("%a[%w_]*", "o.%0"), object))
end

-- Plays until a condition holds, and returns the ticks that it took.
function helpers.wait(g, condition, most)
  for ticks = 1, most do
    g:run(1)
    if g:eval(condition) then return ticks end
  end
  error(("`%s` did not hold within %d ticks"):format(condition, most), 2)
end

function helpers.shows(text, part)
  if not text:find(part, 1, true) then error(("expected %q in %q"):format(part, text), 2) end
end

return helpers
