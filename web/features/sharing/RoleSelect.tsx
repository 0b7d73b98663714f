import { useTranslation } from 'react-i18next'
import { MEMBER_ROLES, type MemberRole } from '#schema/plans/can.ts'
import { Choice } from '../../ui/Choice.tsx'

export function RoleSelect({
  label,
  ...props
}: {
  label: string
  value: MemberRole
  onChange(role: MemberRole): void
}) {
  const { t } = useTranslation()
  return (
    <Choice
      flex="none"
      aria-label={label}
      values={MEMBER_ROLES}
      nameOf={(role) => t(`roles.${role}`)}
      {...props}
    />
  )
}
