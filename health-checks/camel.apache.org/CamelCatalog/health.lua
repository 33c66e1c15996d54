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

-- Runtimes 1.x go with Camel K 1.x, which writes no status here.
local runtime = ((obj.spec or {}).runtime or {}).version or ""
if not status.phase and runtime >= "1." and runtime < "1/" then
  return report("Healthy", "This version of Camel K reports nothing")
end
if (status.observedGeneration or generation) < generation then
  return report("Progressing", "Waiting for the Camel K operator to see the latest spec")
end
if status.phase == "Ready" then
  return report("Healthy", "The catalog is ready")
end
if status.phase == "Error" then
  return report("Degraded", "The catalog could not be set up; see the operator's log", firstComplaint())
end
return report("Progressing", "Waiting for the Camel K operator")
