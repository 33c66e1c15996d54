-- Switchovers, failovers and restarts end by themselves, so every phase that is not named here is Progressing.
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

local failures = {
  ["Cluster cannot execute instance online upgrade due to missing architecture binary"] = true,
  ["Cluster is unrecoverable and needs manual intervention"] = true,
  ["Invalid cluster definition"] = true,
}

local annotations = (obj.metadata or {}).annotations or {}
if annotations["cnpg.io/reconciliationLoop"] == "disabled" then
  return report("Suspended", "Paused by the annotation cnpg.io/reconciliationLoop")
end
if annotations["cnpg.io/hibernation"] == "on" and condition("cnpg.io/hibernation").status == "True" then
  return report("Healthy", "Hibernating, as its annotation asks")
end
if failures[status.phase or ""] then
  return report("Degraded", status.phase, status.phaseReason)
end
if status.phase == "Waiting for user action" then
  return report("Suspended", "Promote a replica to finish the supervised update", status.phaseReason)
end
if status.phase ~= "Cluster in healthy state" then
  return report("Progressing", status.phase or "Waiting for the CloudNativePG operator", status.phaseReason)
end

local ready, wanted = status.readyInstances or 0, (obj.spec or {}).instances or 1
if ready < wanted then
  return report("Progressing", ready .. " of " .. wanted .. " instances are ready")
end
return report("Healthy", "Every instance is ready")
