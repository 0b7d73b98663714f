import { Button, Code, Stack, Text, Textarea } from '@mantine/core'
import { useTranslation } from 'react-i18next'
import { DialogFooter } from '../../ui/DialogFooter.tsx'
import { importFile } from './follow-import.ts'
import classes from './Import.module.css'
import { type Target, useImports } from './runs.ts'

export function PasteQuestions({ target }: { target: Target }) {
  const { t } = useTranslation()
  const text = useImports((state) => state.text)
  function submit(): void {
    const name = `${t('import.paste.name', { date: new Date() })}.txt`
    if (text.trim()) importFile(new File([text], name, { type: 'text/plain' }), target, { isPasted: true })
  }
  return (
    <Stack>
      <div className={classes.paste}>
        <Textarea
          label={t('import.paste.label')}
          placeholder={t('import.paste.placeholder')}
          rows={11}
          resize="vertical"
          value={text}
          data-autofocus
          onChange={({ currentTarget }) => useImports.setState({ text: currentTarget.value })}
          onKeyDown={({ key, ctrlKey, metaKey }) => key === 'Enter' && (ctrlKey || metaKey) && submit()}
        />
        <figure className={classes.sample}>
          <figcaption>{t('import.paste.example')}</figcaption>
          <Code block>{t('import.paste.sample')}</Code>
        </figure>
      </div>
      <Text size="sm" c="dimmed">
        {t('import.paste.about')}
      </Text>
      <DialogFooter>
        <Button disabled={!text.trim()} onClick={submit}>
          {t('import.paste.action')}
        </Button>
      </DialogFooter>
    </Stack>
  )
}
