const valuesIn = (value) => (value?.path && value.reply ? [value] : [])

/** Every call that `schema/api` defines, alone or in a table. */
export const contracts = Object.values(import.meta.glob('../../schema/api/*.ts', { eager: true }))
  .flatMap((module) => Object.values(module))
  .flatMap((value) => [value, ...Object.values(value ?? {})].flatMap(valuesIn))

/** As the OpenAPI document names it. */
export const nameOf = ({ method, path }) => `${method} /api${path.replace(/:(\w+)/, '{$1}')}`
