-- The phase decides: a platform that works can have conditions that are False.
local status = obj.status or {}
local generation = (obj.metadata or {}).generation or 0

local function firstComplaint()
  for _, found in ipairs(status.conditions or {}) do
    if found.status == "False" and found.message then return found.message end
  end
end

local function report(health, message, detail)
  if detail and detail ~= "" then message = message .. ": " .. detail end
  return { status = health, message = message }
end

if (status.observedGeneration or generation) < generation then
  return report("Progressing", "Waiting for the Camel K operator to see the latest spec")
end
if not status.phase or status.phase == "" then
  return report("Progressing", "Waiting for the Camel K operator; if this lasts, check its namespace and operator id")
end
if status.phase == "Ready" then
  return report("Healthy", "The platform is ready")
end
if status.phase == "Duplicate" then
  return report("Degraded", "This namespace has another platform; name this one after the operator id")
end
if status.phase == "Error" then
  return report("Degraded", "The operator refuses the platform; see spec.build.registry first", firstComplaint())
end
return report("Progressing", "The operator is setting up the platform", status.phase)
