local line = string.rep("ab", 3, "-")
local list = {}
for i = 1, 5 do list[i] = i * i end
print(pcall(error, "caught"))
local sum = 0
io.flush()
for i = 1, 100000 do sum = sum + i % 7 end
print(line, #list, sum)
