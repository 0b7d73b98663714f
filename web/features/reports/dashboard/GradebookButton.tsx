import { Button } from '@mantine/core'
import { IconUsersGroup } from '@tabler/icons-react'
import { useTranslation } from 'react-i18next'
import { Link } from 'react-router-dom'
import { getGroup } from '#schema/api/groups.ts'
import { useCall } from '../../../app/api.ts'

/** A deck's editors read its reports too, and to them its owner's group is not found. */
export function GradebookButton({ groupId }: { groupId: number }) {
  const { t } = useTranslation()
  const { isSuccess } = useCall(getGroup, { params: { id: groupId } })
  if (!isSuccess) return null
  return (
    <Button
      component={Link}
      to={`/groups/${groupId}/report`}
      variant="default"
      leftSection={<IconUsersGroup size={18} />}
    >
      {t('groups.tabs.report')}
    </Button>
  )
}
