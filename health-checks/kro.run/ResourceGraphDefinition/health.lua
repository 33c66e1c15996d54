-- kro also refuses a graph whose kinds are not served yet, and tries again, so a refusal is not Degraded.
local status = obj.status or {}
local generation = (obj.metadata or {}).generation or 0

local function report(health, message, detail)
  if detail and detail ~= "" then message = message .. ": " .. detail end
  return { status = health, message = message }
end

-- The conditions' names differ between releases, and each must be True.
for _, found in ipairs(status.conditions or {}) do
  if found.type == "Ready" and (found.observedGeneration or generation) < generation then
    return report("Progressing", "Waiting for kro to see the latest spec")
  end
  if found.status == "False" then
    return report("Progressing", "kro has not accepted the graph", found.message or found.type)
  end
end
if status.state == "Active" then
  return report("Healthy", "Its kind is served")
end
return report("Progressing", "Waiting for kro to serve its kind")
