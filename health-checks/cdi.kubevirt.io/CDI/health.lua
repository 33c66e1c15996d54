-- The Degraded condition is also True during a rollout, so it only holds the wave.
local status = obj.status or {}

local function condition(name)
  for _, found in ipairs(status.conditions or {}) do
    if found.type == name then return found end
  end
  return {}
end

local function report(health, message, detail)
  if detail and detail ~= "" then message = message .. ": " .. detail end
  return { status = health, message = message }
end

if status.phase == "Error" then
  return report("Degraded", "See the log of cdi-operator", condition("Degraded").message)
end
for _, name in ipairs({ "Progressing", "Degraded" }) do
  local busy = condition(name)
  if busy.status == "True" then
    return report("Progressing", "Waiting for the pods of its components", busy.message or busy.reason)
  end
end
if condition("Available").status == "True" then
  return report("Healthy", "Every component is available")
end
return report("Progressing", "Waiting for cdi-operator")
