import { Stack, Text } from '@mantine/core'
import { useTranslation } from 'react-i18next'
import type { KeyEditorProps } from '../views.ts'
import { AreaEditor } from './AreaEditor.tsx'
import { PictureBoard } from './Board.tsx'

export function PinKey({ view, value, onChange }: KeyEditorProps<'pin'>) {
  const { t } = useTranslation()
  return (
    <Stack gap="sm">
      <Text size="sm">
        {t('pinSlide.draw')}. {t('pinSlide.keys')}
      </Text>
      <AreaEditor
        areas={value ?? []}
        onChange={(areas) => onChange(areas.length > 0 ? areas : null)}
        board={(overlay) => (
          <PictureBoard picture={view.board} variant="full">
            {overlay}
          </PictureBoard>
        )}
      />
    </Stack>
  )
}
