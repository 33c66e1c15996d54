import { matchesGlob } from '../../manifest/glob.ts';

/** The fields of an AWX's spec by the operator release that added them, oldest first. The API version never changed. */
const ADDED: Readonly<Record<string, string>> = {
  '0.15.0': 'ingress_path_type redis_capabilities security_context_settings',
  '0.16.0': 'topology_spread_constraints postgres_extra_args',
  '0.17.0': 'service_annotations',
  '0.18.0': 'annotations postgres_init_container_resource_requirements',
  '0.20.1': '*_priority_class image_pull_secrets *_cookie_secure',
  '0.20.2': 'ldap_password_secret',
  '0.22.0': 'redis_resource_requirements',
  '0.23.0': 'no_log',
  '0.24.0': 'auto_upgrade',
  '0.26.0': 'postgres_keep_pvc_after_upgrade set_self_labels',
  '0.29.0': 'ingress_class_name',
  '1.0.0': '*_api_version',
  '1.1.1': 'ipv6_disabled',
  '1.1.3': 'affinity',
  '1.2.0': 'additional_labels',
  '1.3.0': 'termination_grace_period_seconds init_projects_container_image',
  '1.4.0': 'loadbalancer_ip',
  '2.0.0':
    '*_node_selector *_topology_spread_constraints web_tolerations task_tolerations web_affinity task_affinity web_replicas task_replicas',
  '2.0.1': 'ingress_controller web_annotations task_annotations',
  '2.2.0': 'host_aliases rsyslog_resource_requirements postgres_keepalives*',
  '2.3.0': 'init_container_resource_requirements',
  '2.4.0': 'rsyslog_* receptor_log_level',
  '2.5.0': 'uwsgi_* nginx_*',
  '2.7.0': 'postgres_security_context_settings',
  '2.8.0': 'postgres_extra_volume*',
  '2.11.0': 'ingress_hosts',
  '2.13.0': 'loadbalancer_class *_liveness_* *_readiness_*',
  '2.14.0':
    'metrics_utility_enabled metrics_utility_image* metrics_utility_configmap metrics_utility_cronjob_* metrics_utility_pvc_*',
  '2.15.0': 'postgres_data_volume_init postgres_init_container_commands',
  '2.16.0': 'metrics_utility_*',
  '2.17.0': 'api_urlpattern_prefix',
  '2.18.0': '*_manage_replicas extra_settings_files',
};

/** Undefined for a field that is older than this table, or is no field at all. */
export function releaseThatAdded(field: string): string | undefined {
  return Object.entries(ADDED).find(([, fields]) =>
    fields.split(' ').some((pattern) => matchesGlob(pattern, field)),
  )?.[0];
}
