import { Alert, Button, Code, Text } from '@mantine/core'
import { useMutation } from '@tanstack/react-query'
import { useTranslation } from 'react-i18next'
import type { Reply } from '#schema/api/contract.ts'
import {
  CHECKED_SERVICES,
  type CheckedService,
  checkService,
  type listServices,
  OUTSIDE_SERVICES,
} from '#schema/api/operator.ts'
import { call } from '../../app/api.ts'
import { Row } from '../../ui/Rows.tsx'
import { Status } from '../../ui/Status.tsx'

function Outcome({ name, seconds, failure }: Reply<typeof checkService> & { name: CheckedService }) {
  const { t } = useTranslation()
  if (!failure)
    return (
      <Alert color="teal" role="status" w="100%">
        {t(`manage.services.works.${name}`, { seconds })}
      </Alert>
    )
  return (
    <Alert color="red" w="100%" title={t('manage.services.failed')}>
      <Text size="sm">
        {t(`manage.services.causes.${failure.cause}`)} {t(`manage.services.settings.${name}`)}
      </Text>
      {failure.said && (
        <Code block mt="xs" style={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>
          {failure.said}
        </Code>
      )}
    </Alert>
  )
}

function Check({ name }: { name: CheckedService }) {
  const { t } = useTranslation()
  const check = useMutation({ mutationFn: () => call(checkService, { params: { name } }) })
  return (
    <>
      <Button
        variant="default"
        size="xs"
        aria-label={t('manage.services.checkOne', { name: t(`manage.services.names.${name}`) })}
        loading={check.isPending}
        onClick={() => check.mutate()}
      >
        {t('manage.services.check')}
      </Button>
      {check.data && <Outcome name={name} {...check.data} />}
    </>
  )
}

export function ServiceRow({ name, on, detail }: Reply<typeof listServices>['services'][number]) {
  const { t } = useTranslation()
  const checked = CHECKED_SERVICES.find((each) => each === name)
  const setting = OUTSIDE_SERVICES[name]
  return (
    <Row
      name={t(`manage.services.names.${name}`)}
      details={on ? (detail ?? setting) : t('manage.services.turnOn', { setting })}
      aside={
        <>
          <Status color={on ? 'teal' : 'gray'}>{t(on ? 'manage.services.on' : 'manage.services.off')}</Status>
          {on && checked && <Check name={checked} />}
        </>
      }
    />
  )
}
