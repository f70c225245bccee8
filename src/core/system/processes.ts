/** From the text of Linux's /proc/PID/stat, the fields after the command's name, which may hold spaces and brackets. */
export const statusFields = (stat: string) => stat.slice(stat.lastIndexOf(')') + 2).split(' ')
