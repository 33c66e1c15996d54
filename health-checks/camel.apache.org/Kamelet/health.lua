-- From Camel K 2.2 no controller looks at this kind, so a missing or old status is no reason to wait.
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
  return report("Degraded", "The operator refuses the spec", condition("Ready").message)
end
return report("Healthy", "The operator reports no problem")
