-- A full pool is Healthy: it may be sized exactly, and the machine that finds it empty is the one that waits.
local addresses = (obj.status or {}).ipAddresses

if ((obj.metadata or {}).annotations or {})["cluster.x-k8s.io/paused"] then
  return { status = "Suspended", message = "Reconciliation is paused" }
end
if not addresses then
  return { status = "Progressing", message = "Waiting for the IPAM provider" }
end
return { status = "Healthy", message = (addresses.free or 0) .. " of " .. (addresses.total or 0) .. " addresses are free" }
