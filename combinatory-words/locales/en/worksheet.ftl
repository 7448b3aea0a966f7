### Worksheets
