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

if status.phase == "Complete" then
  return report("Healthy", "Every step is applied")
end
if status.phase == "RequiresApproval" then
  return report("Suspended", "Set spec.approved to true to install")
end
if status.phase == "Failed" then
  return report("Degraded", "A step failed", condition("Installed").message or status.message)
end
return report("Progressing", "Waiting for OLM to apply the plan", status.phase)
