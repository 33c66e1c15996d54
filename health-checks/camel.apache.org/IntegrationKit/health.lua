local status = obj.status or {}
local generation = (obj.metadata or {}).generation or 0

local function report(health, message, detail)
  if detail and detail ~= "" then message = message .. ": " .. detail end
  return { status = health, message = message }
end

-- The operator passes over an edit that leaves the image, dependencies and configuration alone.
if (status.observedGeneration or generation) < generation then
  return report("Progressing", "Waiting for the Camel K operator to see the latest spec; if this lasts, delete it to build again")
end
if status.phase == "Ready" then
  return report("Healthy", "The image is built", status.image)
end
if status.phase == "Error" then
  return report("Degraded", "See the Build of the same name", (status.failure or {}).reason)
end
return report("Progressing", "Waiting for the image", status.phase)
