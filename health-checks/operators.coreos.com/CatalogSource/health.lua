local status = obj.status or {}

local function report(health, message, detail)
  if detail and detail ~= "" then message = message .. ": " .. detail end
  return { status = health, message = message }
end

local connection = (status.connectionState or {}).lastObservedState
if connection == "READY" then
  return report("Healthy", "The catalog is serving")
end
if status.reason == "SpecInvalidError" or status.reason == "InvalidIntervalError" then
  return report("Degraded", "OLM refuses the spec", status.message)
end
-- TRANSIENT_FAILURE is usual while the pod starts.
return report("Progressing", "Waiting for the catalog's pod", status.message or connection)
