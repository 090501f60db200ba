-- Strings, tables, closures, floats, pcall and coroutines. No table has an
-- address for a key, so that the work does not depend on where memory lies.

local seed = 42
local function random(limit)
  seed = (seed * 1103515245 + 12345) & 0x7fffffff
  return (seed >> 8) % limit + 1
end

local words = {}
for i = 1, 600 do
  local letters = {}
  for j = 1, 1 + random(3) do letters[j] = string.char(96 + random(5)) end
  words[i] = table.concat(letters)
end
local text = table.concat(words, " ")
local counts, distinct = {}, {}
for word in text:gmatch("%a+") do counts[word] = (counts[word] or 0) + 1 end
for word in pairs(counts) do distinct[#distinct + 1] = word end
table.sort(distinct, function(a, b)
  if counts[a] ~= counts[b] then return counts[a] > counts[b] end
  return a < b
end)
for i = 1, 5 do print(("%-6s %3d"):format(distinct[i], counts[distinct[i]])) end
print(text:gsub("(a+)(b)", function(a, b) return b:upper() .. #a end):sub(1, 70))
print(string.unpack("<i4z", string.pack("<i4z", -7, utf8.char(233, 8364))))

local Tree = {}
Tree.__index = Tree
function Tree.new(depth)
  local node = setmetatable({}, Tree)
  if depth > 0 then node.left, node.right = Tree.new(depth - 1), Tree.new(depth - 1) end
  return node
end
function Tree:size()
  return self.left and 1 + self.left:size() + self.right:size() or 1
end
for depth = 7, 9 do print(Tree.new(depth):size()) end

local function fibonacci(n) return n < 2 and n or fibonacci(n - 1) + fibonacci(n - 2) end
local function compose(f, g) return function(...) return f(g(...)) end end
local step = function(x) return x end
for i = 1, 40 do step = compose(function(x) return (x * 31 + i) % 65521 end, step) end
local total = 0
for i = 1, 50 do total = total + step(i) end
print(fibonacci(17), total)

local composite, primes = {}, 0
for i = 2, 4000 do
  if not composite[i] then
    primes = primes + 1
    for j = i * i, 4000, i do composite[j] = true end
  end
end
print(primes)

local x, velocity = 1.0, 0.0
for _ = 1, 400 do
  velocity = velocity - x * 0.01
  x = x + velocity * 0.01
end
print(x, velocity, 7 // 2.0, 2 ^ 53, math.maxinteger, math.floor(-2.5), tonumber("0x1p-3"))
print(("%.9f %.9f %.9f"):format(math.sqrt(2), math.sin(1), math.log(10)))

local caught = 0
for i = 1, 300 do
  local ok, failure = pcall(function() if i % 3 == 0 then error({code = i}) end end)
  if not ok then caught = caught + failure.code end
end
print(caught, pcall(function() return {} + 1 end))

local function permutations(list, n)
  if n <= 1 then return coroutine.yield(list) end
  for i = 1, n do
    list[n], list[i] = list[i], list[n]
    permutations(list, n - 1)
    list[n], list[i] = list[i], list[n]
  end
end
local checksum = 0
for list in coroutine.wrap(function() permutations({1, 2, 3, 4, 5, 6}, 6) end) do
  checksum = (checksum * 7 + list[1] * list[4]) % 1000003
end
print(checksum)

local terms = {}
for i = 1, 150 do terms[i] = ("if n %% %d == 0 then s = s + %d end"):format(i, random(99)) end
print(load("local n, s = ..., 0 " .. table.concat(terms, " ") .. " return s")(720720))
collectgarbage()
