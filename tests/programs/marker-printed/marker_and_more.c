// expect: runtime-error marker-printed edge-past-block int32-overflow index-out-of-range | steps: 8:marks 8:counts-small 14:counts-small 4:counts
// fault: mark count
#include<stdio.h>
int a[21][21];
int main()
{
	int n,m,x,y,i,j;
	scanf("%d %d %d %d",&n,&m,&x,&y);
	a[x][y]=-1;
	a[x-1][y-2]=-1;a[x-2][y-1]=-1;
	a[x+1][y-2]=-1;a[x+2][y-1]=-1;
	a[x-1][y+2]=-1;a[x-2][y+1]=-1;
	a[x+1][y+2]=-1;a[x+2][y+1]=-1;
	for(i=0;i<=n;i++)
		if(a[i][0]!=-1) a[i][0]=1;
	for(j=0;j<=m;j++)
		if(a[0][j]!=-1) a[0][j]=1;
	for(i=1;i<=n;i++)
		for(j=1;j<=m;j++)
		{
			if(a[i][j]==-1) continue;
			if(a[i-1][j]!=-1) a[i][j]+=a[i-1][j];
			if(a[i][j-1]!=-1) a[i][j]+=a[i][j-1];
		}
	printf("%d",a[n][m]);
	return 0;
}
