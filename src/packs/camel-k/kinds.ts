export const CAMEL_GROUP = 'camel.apache.org';
export const PLATFORM = 'camel.apache.org/IntegrationPlatform';
export const PROFILE = 'camel.apache.org/IntegrationProfile';
export const INTEGRATION = 'camel.apache.org/Integration';
export const KIT = 'camel.apache.org/IntegrationKit';
export const KAMELET = 'camel.apache.org/Kamelet';
export const PIPE = 'camel.apache.org/Pipe';
export const KAMELET_BINDING = 'camel.apache.org/KameletBinding';

export const OPERATOR_ID = 'camel.apache.org/operator.id';
export const DEFAULT_OPERATOR_ID = 'camel-k';
