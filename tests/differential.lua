-- Seeded calls of the whole standard library, a line each. They must print the same in the sandbox as in Lua itself.
-- `seed` is a local that the test puts in front. What docs/scripting.md lists as different is left out.
-- luacheck: globals seed

local function roll(count)
  seed = (seed * 1103515245 + 12345) % 2147483648
  return seed // 65536 % count + 1
end

local function one_of(list) return function() return list[roll(#list)] end end

local function joined(list, most)
  return function()
    local text = ""
    for _ = 2, roll(most + 1) do text = text .. list[roll(#list)] end
    return text
  end
end

local function show(value, depth)
  if type(value) == "table" then
    local parts = {}
    for key, item in pairs(depth and {} or value) do parts[#parts + 1] = show(key, 1) .. "=" .. show(item, 1) end
    table.sort(parts)
    return "{" .. table.concat(parts, ",") .. "}"
  elseif type(value) == "string" then
    local bytes = { value:byte(1, -1) }
    for at, byte in ipairs(bytes) do bytes[at] = byte >= 32 and byte < 127 and string.char(byte) or "\\" .. byte end
    return "'" .. table.concat(bytes) .. "'"
  elseif math.type(value) == "float" then
    return value ~= value and "nan" or ("%.13gf"):format(value)
  end
  return type(value) == "function" and "function" or tostring(value)
end

local MAKERS = {
  s = joined({ "a", "b", "c", "1", " ", "(", ")", "z", "\0", "A", "é", "%", "\n", "-" }, 9),
  p = joined({ "a", "b", ".", "%d", "%A", "%z", "%Z", "%s", "%p", "%x", "[ab]", "[^a]", "[a-c1]", "[%z]",
    "[]]", "[a-]", "*", "+", "-", "?", "(a*)", "(.)", "()", "^", "$", "%b()", "%f[%a]",
    "%f[%z]", "%1", " ", "%", "[", ")" }, 4),
  r = one_of { "<%0%1>", "%%", "%2", "x%", "", 7, { a = "A", b = false, c = {} }, string.upper, function() end, true },
  i = one_of { 0, 1, 2, 3, 5, -1, -2, -9, 11, 2.0, "2", 1.5, "0x2" },
  n = one_of { 0, 1, -1, 3, 0.5, -2.5, 1e15, 1 / 0, 0 / 0, -0.0, math.maxinteger, math.mininteger,
    "10", "0x10", " 1e1 ", 2, 10 },
  f = joined({ "%d", "%5s", "%-5s", "%.2f", "%g", "%x", "%q", "%c", "%i", "%a", "%%", "%03d",
    "%.3s", "p", "%y", "%" }, 2),
  k = joined({ "i2", "z", "s1", "B", "d", ">", "j", "c3", "x" }, 2),
  t = function()
    local list = {}
    for at = 1, roll(6) - 1 do list[at] = roll(20) end
    return list
  end,
  m = function()
    local store = { 3, 1, 2 }
    return setmetatable({}, { __index = store, __newindex = store, __len = function() return #store end })
  end,
  o = one_of { function(a, b) return a > b end },
  b = one_of { true, false },
  v = one_of { 1, 2.5, "x", "12", "z", true, false, "#", "", -1 },
}

-- The makers of each function's arguments. Those after a `|` may be left out.
local CALLS = {
  string = {
    byte = "s|ii", char = "|iii", find = "sp|ib", format = "f|vi", gmatch = "sp|i", gsub = "spr|i", len = "v",
    lower = "s", match = "sp|i", pack = "k|vi", packsize = "k", rep = "vi|s", reverse = "s", sub = "si|i",
    unpack = "ks|i", upper = "s",
  },
  table = {
    concat = "t|sii", insert = "t|iv", move = "tiii|t", pack = "|vv", remove = "t|i", sort = "t|o", unpack = "t|ii",
  },
  utf8 = { char = "|ii", codepoint = "s|ii", codes = "s", len = "s|ii", offset = "si|i" },
  math = { atan = "n|n", log = "n|n", max = "n|nn", min = "n|nn", fmod = "nn", ult = "ii", pow = "ni", ldexp = "ni" },
  _G = {
    assert = "|vv", ipairs = "t", rawequal = "vv", rawget = "tv", rawlen = "v", rawset = "tvv", select = "v|vv",
    tonumber = "v|i", tostring = "v", type = "|v", getmetatable = "t", setmetatable = "tv", pcall = "|o", next = "v",
  },
}
for name in ("abs acos asin ceil cos deg exp floor modf rad sin sqrt tan tointeger type"):gmatch "%a+" do
  CALLS.math[name] = "n"
end

local names = {}
for library, calls in pairs(CALLS) do
  for name in pairs(calls) do names[#names + 1] = library .. "." .. name end
end
table.sort(names)
for _ = 1, 12 do
  table.move({ "string.find", "string.gsub", "string.gmatch", "string.match" }, 1, 4, #names + 1, names)
end

local function collect(step, subject, control)
  local found = {}
  for a, b in step, subject, control do found[#found + 1] = show(a) .. show(b) end
  return table.concat(found, " ")
end

for _ = 1, 3000 do
  local library, name = names[roll(#names)]:match "(.+)%.(.+)"
  local needed, optional = CALLS[library][name]:match "(%a*)|?(%a*)"
  local args, shown = {}, {}
  for maker in (needed .. optional:sub(1, roll(#optional + 1) - 1)):gmatch "." do
    if maker == "t" and library == "table" and roll(4) == 1 then maker = "m" end
    args[#args + 1] = MAKERS[maker]()
    shown[#args] = show(args[#args])
  end
  local results = table.pack(pcall((library == "_G" and _G or _G[library])[name], table.unpack(args)))
  if type(results[2]) == "function" and name ~= "assert" then
    results = table.pack(pcall(collect, table.unpack(results, 2, 4)))
  end
  local is_error = not results[1] or name == "pcall"
  for at = 1, results.n do results[at] = is_error and at > 1 and "" or show(results[at]) end
  local after = type(args[1]) == "table" and results[1] == "true" and show { table.unpack(args[1], 1, 8) } or ""
  print(("%s(%s) %s %s"):format(name, table.concat(shown, ", "), table.concat(results, " "), after))
end

-- `next` within `next`: the outer walk meets each key once, whatever the inner ones do and whichever keys are cleared.
for round = 1, 400 do
  local t, visits, size = {}, {}, 0
  for _ = 1, roll(12) do
    local key = ({ 1, 2, 3, 4, 0, -1, 2.5, 9, "a", "b", true, {}, {} })[roll(round % 2 == 0 and 13 or 11)]
    size, t[key] = size + (t[key] and 0 or 1), true
  end
  local clears, inner, met = roll(2) == 1, roll(3), 0
  for key in next, t do
    visits[key], met = (visits[key] or 0) + 1, met + 1
    if clears then t[key] = nil end
    local count = 0
    if inner == 1 then count = next(t) ~= nil and 1 or 0 end
    for _ in next, inner == 2 and t or {} do count = count + 1 end
    local left = clears and size - met or size
    assert(visits[key] == 1 and count == ({ math.min(left, 1), left, 0 })[inner], round)
  end
  print(("walked %d of %d"):format(met, size))
end
