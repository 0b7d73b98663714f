import { Button } from '@mantine/core'
import { type Reported, useReportExport } from './use-report-export.ts'

export function ReportDownloads(of: Reported) {
  return useReportExport(of).map(({ icon: Glyph, format, label, isBusy, run }) => (
    <Button
      key={format}
      variant="default"
      leftSection={<Glyph size={18} />}
      aria-label={label}
      loading={isBusy}
      onClick={run}
    >
      {format}
    </Button>
  ))
}
